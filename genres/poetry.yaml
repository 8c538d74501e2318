id: poetry
name:
  ar: الشعر ودواوينه
  en: Poetry
  translit: al-Shi'r wa Dawawinuhu
prominence: 4
within: literature
aliases:
  known-as:
    - الشعر
    - الدواوين
    - دواوين الشعر
    - الشعر العربي
    - Arabic poetry
    - Poems
    - Verse
    - Diwans
    - Poésie
  sub-topic:
    - القصائد
    - الشعراء
    - Poets
    - الشعر الجاهلي
ids:
  shamela: 34
review:
  status: model-labelled
