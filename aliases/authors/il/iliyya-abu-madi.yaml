id: iliyya-abu-madi
name:
  ar: إيليا أبو ماضي
  en: Iliyya Abu Madi
  translit: Īlīyā Abū Māḍī
died: 1377
prominence: 4
regions:
  - americas
review:
  status: model-labelled
