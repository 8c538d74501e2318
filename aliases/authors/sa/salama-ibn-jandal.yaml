id: salama-ibn-jandal
name:
  ar: سلامة بن جندل
  en: Salama ibn Jandal
died: about 23 BH
prominence: 2
regions:
  - arabia
aliases:
  kunya:
    - أبو مالك
  nisba:
    - التميمي
    - السعدي
ids:
  shamela: 3012
  tdv: selame-b-cendel
note: A pre-Islamic poet.
sources:
  - work: tdv
    at: selame-b-cendel
    for:
      - name
review:
  status: model-labelled
