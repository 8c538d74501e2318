- id: khutbat-wasil-ibn-ata
  name:
    ar: خطبة واصل بن عطاء
    en: Khutbat Wasil ibn Ata
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 964
  review:
    status: model-labelled

- id: maani-al-quran-wasil-ibn-ata
  name:
    ar: معاني القرآن لواصل بن عطاء
    en: Ma'ani al-Qur'an li-Wasil ibn Ata
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 13/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-ahl-al-ilm-wa-l-jahl
  name:
    ar: طبقات أهل العلم والجهل
    en: Tabaqat Ahl al-Ilm wa-l-Jahl
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sabil-ila-marifat-al-haqq
  name:
    ar: السبيل إلى معرفة الحق
    en: al-Sabil ila Ma'rifat al-Haqq
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khutab-fi-al-tawhid-wa-l-adl
  name:
    ar: الخطب في التوحيد والعدل
    en: al-Khutab fi al-Tawhid wa-l-Adl
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/159
      for:
        - name
        - author
  review:
    status: model-labelled
