- id: sabil-al-rashad
  name:
    ar: سبيل الرشاد
    en: Sabil al-Rashad
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 96
      year: 1441/2020
  review:
    status: model-labelled

- id: mawsuat-aqwal-abi-al-hasan-al-daraqutni
  name:
    ar: موسوعة أقوال أبي الحسن الدارقطني في رجال الحديث وعلله
    en: Mawsu'at Aqwal Abi al-Hasan al-Daraqutni
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - موسوعة أقوال الدارقطني
  editions:
    - shamela: 12764
      publisher: عالم الكتب
      place: بيروت
      year: 2001 CE
  review:
    status: model-labelled

- id: mawsuat-aqwal-al-imam-ahmad-ibn-hanbal
  name:
    ar: موسوعة أقوال الإمام أحمد بن حنبل في رجال الحديث وعلله
    en: Mawsu'at Aqwal al-Imam Ahmad ibn Hanbal
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - موسوعة أقوال الإمام أحمد
  editions:
    - shamela: 12765
      publisher: عالم الكتب
      year: 1417/1997
      volumes: 4
  review:
    status: model-labelled
