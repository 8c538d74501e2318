id: idward-said
name:
  ar: إدوارد سعيد
  en: Idward Sa'id
  translit: Idwārd Saʻīd
died: 1424
prominence: 4
regions:
  - americas
aliases:
  exonym:
    - Edward Said
review:
  status: model-labelled
