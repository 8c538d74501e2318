id: poetry
name:
  ar: الشعر ودواوينه
  en: Poetry
  translit: al-Shi'r wa Dawawinuhu
prominence: 4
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
    - المعلقات
    - القصائد
    - الشعر الجاهلي
ids:
  shamela: 34
review:
  status: model-labelled
