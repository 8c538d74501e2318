- id: tafsir-al-tabari
  name:
    ar: تفسير الطبري
    en: Tafsir al-Tabari
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - جامع البيان
    full-title:
      - جامع البيان عن تأويل آي القرآن
      - جامع البيان في تأويل القرآن
      - جامع البيان في تفسير القرآن
    popular-name:
      - تفسير ابن جرير
    english-title:
      - The Comprehensive Exposition of the Interpretation of the Verses of the Qur'an
  editions:
    - shamela: 7798
      editor: عبد الله التركي
      canonical: true
      reason: The complete critical edition, published by Dar Hajar.
    - shamela: 43
      publisher: دار التربية والتراث
  review:
    status: model-labelled

- id: tarikh-al-tabari
  name:
    ar: تاريخ الطبري
    en: Tarikh al-Tabari
  genres:
    - history
  prominence: 5
  aliases:
    full-title:
      - تاريخ الرسل والملوك
      - تاريخ الأمم والملوك
    popular-name:
      - تاريخ ابن جرير
    english-title:
      - The History of al-Tabari
    english-gloss:
      - History of the Prophets and Kings
  editions:
    - shamela: 9783
  review:
    status: model-labelled

- id: tahdhib-al-athar
  name:
    ar: تهذيب الآثار
    en: Tahdhib al-Athar
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13092
      canonical: true
      reason: The Musnad of Umar, the largest of the four surviving parts, each of which has its own row.
    - shamela: 13090
      supplement: true
    - shamela: 13091
      supplement: true
    - shamela: 5597
      supplement: true
  review:
    status: model-labelled

- id: ikhtilaf-al-fuqaha-al-tabari
  name:
    ar: اختلاف الفقهاء
    en: Ikhtilaf al-Fuqaha
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 7492
  review:
    status: model-labelled

- id: sarih-al-sunna
  name:
    ar: صريح السنة
    en: Sarih al-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 13127
  review:
    status: model-labelled

- id: al-tabsir-fi-maalim-al-din
  name:
    ar: التبصير في معالم الدين
    en: al-Tabsir fi Ma'alim al-Din
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 26464
  review:
    status: model-labelled
