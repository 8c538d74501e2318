id: al-shaykh-al-saduq
name:
  ar: الشيخ الصدوق
  en: al-Shaykh al-Saduq
  translit: al-Shaykh al-Ṣadūq
born: about 306
died: 381
prominence: 4
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - الصدوق
    - ابن بابويه
    - ابن بابويه قمي
  full:
    - محمد بن علي بن الحسين بن موسى بن بابويه
  kunya:
    - أبو جعفر
  nisba:
    - القمي
ids:
  openiti: 0381IbnBabawayhSaduq
  viaf: "90043815"
  lc: nr90021741
note: Ibn Babawayh, Twelver traditionist of Qom and Rayy, compiler of one of the Four Books.
review:
  status: model-labelled
