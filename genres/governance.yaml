id: governance
name:
  ar: السياسة الشرعية والقضاء
  en: Governance and the Judiciary
  translit: al-Siyasa al-Shar'iyya wa al-Qada
prominence: 3
within: fiqh
aliases:
  known-as:
    - السياسة الشرعية
    - السياسة
    - Governance
    - Politics
    - Political thought
    - Statecraft
  sub-topic:
    - القضاء
    - أدب القاضي
    - الحسبة
    - الخراج
    - Judiciary
    - Courts
    - Mirrors for princes
ids:
  shamela: 20
review:
  status: model-labelled
