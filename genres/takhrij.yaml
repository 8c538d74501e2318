id: takhrij
name:
  ar: التخريج والأطراف
  en: Hadith Sourcing and Indexes
  translit: al-Takhrij wa al-Atraf
prominence: 3
within: hadith-sciences
aliases:
  known-as:
    - التخريج
    - تخريج الحديث
    - Hadith sourcing
    - Hadith authentication
    - Hadith grading
  sub-topic:
    - الأطراف
    - الزوائد
    - الأحاديث الموضوعة
    - Fabricated hadith
ids:
  shamela: 8
review:
  status: model-labelled
