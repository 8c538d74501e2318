id: disquridis
name:
  ar: ديسقوريدس
  en: Disquridis
  translit: Dīsqūrīdis
died: about 548 BH
prominence: 3
fields:
  - physician
regions:
  - anatolia
aliases:
  exonym:
    - Dioscorides
ids:
  viaf: "78822798"
sources:
  - work: ibn-al-nadim
    at: "351"
    for:
      - name
review:
  status: model-labelled
