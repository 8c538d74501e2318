id: rabia-al-adawiyya
name:
  ar: رابعة العدوية
  en: Rabi'a al-Adawiyya
died: about 185
prominence: 4
aliases:
  known-as:
    - رابعة البصرية
  full:
    - رابعة بنت إسماعيل
  nisba:
    - العدوية
    - البصرية
  regional:
    - Rabia Basri
review:
  status: model-labelled
