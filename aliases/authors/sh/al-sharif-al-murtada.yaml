id: al-sharif-al-murtada
name:
  ar: الشريف المرتضى
  en: al-Sharif al-Murtada
  translit: al-Sharīf al-Murtaḍá
born: 355
died: 436
prominence: 3
school: jafari
tradition: twelver
theology: imami
fields:
  - theologian
  - jurist
  - litterateur
regions:
  - iraq
teachers:
  - al-shaykh-al-mufid
  - al-marzubani
aliases:
  known-as:
    - السيد المرتضى
  full:
    - علي بن الحسين بن موسى
  kunya:
    - أبو القاسم
  nisba:
    - الموسوي
    - العلوي
    - البغدادي
  epithet:
    - علم الهدى
ids:
  shamela: 1334
  openiti: 0436SharifMurtada
  wikidata: Q130169
  viaf: "79207794"
  tdv: serif-el-murtaza
sources:
  - work: kahhala
    at: 7/81
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/688
    for:
      - name
      - born
      - died
  - work: tdv
    at: serif-el-murtaza
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
