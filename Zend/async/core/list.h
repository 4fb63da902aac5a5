#pragma once

#include <cstddef>
#include <iterator>

namespace weft {

// Membership of one intrusive list. A node leaves its list when it dies, and needs no list to do so.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link() {
        if (linked()) unlink();
    }

    bool linked() const { return next_ != this; }

    void unlink() {
        next_->previous_ = previous_;
        previous_->next_ = next_;
        next_ = previous_ = this;
    }

private:
    template <class>
    friend class List;

    void insert_before(Link& successor) {
        next_ = &successor;
        previous_ = successor.previous_;
        previous_->next_ = this;
        successor.previous_ = this;
    }

    Link* next_ = this;
    Link* previous_ = this;
};

// A first-in, first-out list of borrowed nodes. T derives from Link.
template <class T>
class List {
public:
    List() = default;
    ~List() { clear(); }

    bool empty() const { return !head_.linked(); }
    T* first() const { return node(head_.next_); }
    T* last() const { return node(head_.previous_); }
    T* after(const T& member) const { return node(static_cast<const Link&>(member).next_); }

    void push_back(T& node) { static_cast<Link&>(node).insert_before(head_); }
    void push_front(T& node) { static_cast<Link&>(node).insert_before(*head_.next_); }

    T* pop() { return empty() ? nullptr : &take_first(); }
    // The list must not be empty.
    T& take_first() {
        Link& link = *head_.next_;
        link.unlink();
        return static_cast<T&>(link);
    }

    void clear() {
        while (!empty()) head_.next_->unlink();
    }

    // The loop body must not unlink the node that it is visiting.
    struct Iterator {
        const List* list;
        T* node;
        T& operator*() const { return *node; }
        void operator++() { node = list->after(*node); }
        bool operator==(std::default_sentinel_t /*end*/) const { return !node; }
    };
    Iterator begin() const { return {this, first()}; }
    std::default_sentinel_t end() const { return {}; }

private:
    T* node(Link* link) const { return link == &head_ ? nullptr : static_cast<T*>(link); }

    Link head_;
};

}  // namespace weft
