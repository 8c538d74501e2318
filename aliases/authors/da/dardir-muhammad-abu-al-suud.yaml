id: dardir-muhammad-abu-al-suud
name:
  ar: دردير محمد أبو السعود
  en: Dardir Muhammad Abu al-Su'ud
prominence: 1
ids:
  shamela: 2183
review:
  status: model-labelled
