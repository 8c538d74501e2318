id: taha-abd-al-maqsud-abu-ubayya
name:
  ar: طه عبد المقصود عبد الحميد أبو عبية
  en: Taha Abd al-Maqsud Abu Ubayya
prominence: 1
ids:
  shamela: 1988
review:
  status: model-labelled
