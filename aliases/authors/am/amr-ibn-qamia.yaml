id: amr-ibn-qamia
name:
  ar: عمرو بن قميئة
  en: Amr ibn Qami'a
died: about 85 BH
prominence: 2
regions:
  - arabia
aliases:
  nisba:
    - البكري
ids:
  shamela: 3014
note: A pre-Islamic poet.
review:
  status: model-labelled
