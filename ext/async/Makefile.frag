include $(top_srcdir)/ext/async/sources.mk
