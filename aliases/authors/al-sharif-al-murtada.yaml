id: al-sharif-al-murtada
name:
  ar: الشريف المرتضى
  en: al-Sharif al-Murtada
died: 436
prominence: 3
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
review:
  status: model-labelled
