#include "Zend/async/clients/postgres.h"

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

void stop_query(PGconn* connection) { (void)connection; }

}  // namespace weft
