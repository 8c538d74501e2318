id: ahmad-al-sirhindi
name:
  ar: أحمد السرهندي
  en: Ahmad al-Sirhindi
died: 1034
prominence: 4
aliases:
  known-as:
    - السرهندي
    - أحمد السهرندي
  full:
    - أحمد بن عبد الأحد بن زين العابدين
  nisba:
    - السرهندي
    - الفاروقي
    - النقشبندي
    - الحنفي
  epithet:
    - الإمام الرباني
    - مجدد الألف الثاني
  regional:
    - İmam-ı Rabbani
    - Mujaddid Alf Sani
ids:
  shamela: 2379
  openiti: 1034AhmadSirhindi
review:
  status: model-labelled
