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
theology: imami
fields:
  - traditionist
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
  tdv: ibn-babeveyh-seyh-saduk
note: Ibn Babawayh, Twelver traditionist of Qom and Rayy, compiler of one of the Four Books.
sources:
  - work: kahhala
    at: 11/3
    for:
      - died
  - work: hadiyya
    at: 2/52
    for:
      - died
  - work: tdv
    at: ibn-babeveyh-seyh-saduk
    for:
      - name
      - died
review:
  status: model-labelled
