id: two-sahihs
name:
  ar: الصحيحان
  en: The Two Sahihs
  translit: al-Sahihan
prominence: 5
members:
  books:
    - sahih-al-bukhari
    - sahih-muslim
aliases:
  known-as:
    - الصحيحين
    - صحيحا البخاري ومسلم
    - صحيحي البخاري ومسلم
    - al-Sahihayn
    - Sahihain
    - Sahiheyn
    - Shahihain
    - Dua Kitab Shahih
    - İki Sahih
    - Les deux Sahih
    - Die beiden Sahih-Werke
    - Два Сахиха
    - সহীহাইন
note: The collections of al-Bukhari and Muslim.
review:
  status: model-labelled
