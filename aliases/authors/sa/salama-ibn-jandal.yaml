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
note: A pre-Islamic poet.
review:
  status: model-labelled
