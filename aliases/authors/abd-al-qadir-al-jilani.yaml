id: abd-al-qadir-al-jilani
name:
  ar: عبد القادر الجيلاني
  en: Abd al-Qadir al-Jilani
died: 561
prominence: 5
aliases:
  known-as:
    - الجيلاني
    - عبد القادر الكيلاني
    - Abdul Qadir Gilani
  full:
    - عبد القادر بن موسى بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - محيي الدين
  nisba:
    - الجيلاني
    - الجيلي
    - الكيلاني
    - البغدادي
    - الحنبلي
  epithet:
    - الغوث الأعظم
  regional:
    - Ghaus-e-Azam
    - Abdülkadir Geylani
ids:
  shamela: 2816
  openiti: 0561CabdQadirJilani
  wikidata: Q307365
review:
  status: model-labelled
