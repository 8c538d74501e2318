- id: al-jam-bayn-al-sahihayn-al-humaydi
  name:
    ar: الجمع بين الصحيحين
    en: al-Jam bayn al-Sahihayn
    translit: al-Jamʻ bayna al-Ṣaḥīḥayn
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 5567
      editor: علي حسين البواب
      publisher: دار ابن حزم
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  ids:
    openiti: 0488IbnFutuhHumaydi.JamcBaynaSahihayn
  review:
    status: model-labelled

- id: jadhwat-al-muqtabis
  name:
    ar: جذوة المقتبس في ذكر ولاة الأندلس
    en: Jadhwat al-Muqtabis
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - جذوة المقتبس
  editions:
    - shamela: 5742
      publisher: الدار المصرية للتأليف والنشر
  ids:
    openiti: 0488IbnFutuhHumaydi.JadhwatMuqtabis
  review:
    status: model-labelled

- id: akhbar-wa-ashar
  name:
    ar: أخبار وأشعار
    en: Akhbar wa-Ash'ar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9357
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  ids:
    openiti: 0488IbnFutuhHumaydi.AkhbarWaAshcar
  review:
    status: model-labelled

- id: al-tadhkira-abu-abd-allah-al-humaydi
  name:
    ar: التذكرة
    en: al-Tadhkira
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10025
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  ids:
    openiti: 0488IbnFutuhHumaydi.Tadhkira
  review:
    status: model-labelled

- id: al-dhahab-al-masbuk-fi-waz-al-muluk
  name:
    ar: الذهب المسبوك في وعظ الملوك
    en: al-Dhahab al-Masbuk fi Wa'z al-Muluk
  genres:
    - governance
    - piety
  prominence: 1
  editions:
    - shamela: 30078
  review:
    status: model-labelled

- id: tafsir-gharib-ma-fi-al-sahihayn
  name:
    ar: تفسير غريب ما في الصحيحين البخاري ومسلم
    en: Tafsir Gharib Ma fi al-Sahihayn
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7014
      publisher: مكتبة السنة
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  ids:
    openiti: 0488IbnFutuhHumaydi.TafsirGharib
  review:
    status: model-labelled
