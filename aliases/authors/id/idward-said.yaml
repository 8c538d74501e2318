id: idward-said
name:
  ar: إدوارد سعيد
  en: Idward Sa'id
  translit: Idwārd Saʻīd
died: 1424
prominence: 4
fields:
  - litterateur
regions:
  - americas
aliases:
  exonym:
    - Edward Said
review:
  status: model-labelled
