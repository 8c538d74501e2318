id: al-buti
name:
  ar: محمد سعيد رمضان البوطي
  en: Muhammad Sa'id Ramadan al-Buti
  translit: Muḥammad Saʻīd Ramaḍān al-Būṭī
born: about 1347
died: 1434
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - jurist
  - theologian
regions:
  - syria
aliases:
  known-as:
    - البوطي
    - محمد سعيد البوطي
    - سعيد رمضان البوطي
  full:
    - محمد سعيد بن رمضان
  nisba:
    - البوطي
ids:
  shamela: 985
note: Kurdish scholar of Damascus, a defender of Ash'ari theology and of the schools of law.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
