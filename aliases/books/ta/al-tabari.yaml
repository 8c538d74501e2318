- id: tafsir-al-tabari
  name:
    ar: تفسير الطبري
    en: Tafsir al-Tabari
    translit: Tafsīr al-Ṭabarī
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
    english-gloss:
      - The Comprehensive Clarification of the Interpretation of the Verses of the Quran
  translations:
    - language: tr
      title: Taberî Tefsiri
  editions:
    - shamela: 7798
      editor: عبد الله التركي
      canonical: true
      reason: The complete critical edition, published by Dar Hajar.
    - shamela: 43
      publisher: دار التربية والتراث
  ids:
    openiti: 0310Tabari.JamicBayan
  review:
    status: model-labelled

- id: tarikh-al-tabari
  name:
    ar: تاريخ الطبري
    en: Tarikh al-Tabari
    translit: Tārīkh al-Ṭabarī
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
      - History of the Messengers and Kings
      - The Annals of al-Tabari
      - History of Nations and Kings
  translations:
    - language: fr
      title: La Chronique de Tabari
    - language: tr
      title: Milletler ve Hükümdarlar Tarihi
    - language: ru
      title: История ат-Табари
  editions:
    - shamela: 9783
      publisher: دار التراث
  review:
    status: model-labelled

- id: tahdhib-al-athar
  name:
    ar: تهذيب الآثار
    en: Tahdhib al-Athar
    translit: Tahdhīb al-āthār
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
  ids:
    openiti: 0310Tabari.TahdhibAthar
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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0310Tabari.IkhtilafFuqaha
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
  ids:
    openiti: 0310Tabari.SarihSunna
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
      publisher: دار العاصمة
  ids:
    openiti: 0310Tabari.TabsirFiMacalimDin
  review:
    status: model-labelled

- id: al-muntakhab-min-dhayl-al-mudhayyal
  name:
    ar: المنتخب من ذيل المذيل
    en: al-Muntakhab min Dhayl al-Mudhayyal
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ذيل المذيل
    english-title:
      - Biographies of the Prophet's Companions and Their Successors
  editions:
    - shamela: 1133
      publisher: مؤسسة الأعلمي للمطبوعات
  review:
    status: model-labelled
