id: taha-abd-al-fattah-muqallad
name:
  ar: طه عبد الفتاح مقلد
  en: Taha Abd al-Fattah Muqallad
prominence: 1
ids:
  shamela: 1578
review:
  status: model-labelled
