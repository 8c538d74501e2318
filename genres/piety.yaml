id: piety
name:
  ar: الرقائق والآداب والأذكار
  en: Piety, Manners and Remembrance
  translit: al-Raqa'iq wa al-Adab wa al-Adhkar
prominence: 4
aliases:
  known-as:
    - الرقائق
    - الرقاق
    - Piety
    - Spirituality
    - Heart softeners
  sub-topic:
    - الزهد
    - الأخلاق
    - الآداب الشرعية
    - الأذكار
    - الذكر
    - الدعاء
    - الأدعية
    - التزكية
    - تزكية النفس
    - المواعظ
    - السلوك
    - Asceticism
    - Ethics
    - Morals
    - Manners
    - Etiquette
    - Remembrance
    - Supplications
    - Invocations
    - Purification of the soul
ids:
  shamela: 23
review:
  status: model-labelled
