#include "Zend/async/clients/postgres.h"

#include "Zend/async/reactor/offload.h"

namespace weft {

Wire inspect_postgres(PGconn* connection) {
    if (!connection) return {};
    const PGTransactionStatusType status = PQtransactionStatus(connection);
    return {
        .key = connection,
        .socket = PQsocket(connection),
        .mid_reply = status == PQTRANS_ACTIVE,
        .in_transaction = status == PQTRANS_INTRANS || status == PQTRANS_INERROR,
        .broken = PQstatus(connection) == CONNECTION_BAD,
        .postgres = connection,
    };
}

void stop_query(PGconn* connection) {
    class Request final : public HelperPool::Task {
    public:
        explicit Request(PGcancel* address) : address_(address) {}
        ~Request() override { PQfreeCancel(address_); }

        // If it fails, the server goes on as it would have.
        void run() override {
            char reason[256];
            PQcancel(address_, reason, sizeof reason);
        }

    private:
        PGcancel* address_;
    };
    if (PQtransactionStatus(connection) != PQTRANS_ACTIVE) return;
    if (PGcancel* address = PQgetCancel(connection)) offload_and_forget(make_shared<Request>(address));
}

}  // namespace weft
