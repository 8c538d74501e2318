- id: al-sila-ibn-bashkuwal
  name:
    ar: الصلة في تاريخ أئمة الأندلس
    en: al-Sila
    translit: al-Ṣilah fī tārīkh aʼimmat al-Andalus
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الصلة
  editions:
    - shamela: 22788
      publisher: مكتبة الخانجي
  relations:
    continuation-of:
      - tarikh-ulama-al-andalus
  ids:
    openiti: 0578IbnBashkuwal.Sila
  review:
    status: model-labelled

- id: al-athar-al-marwiyya-fi-al-atima-al-sariyya
  name:
    ar: الآثار المروية في الأطعمة السرية
    en: al-Athar al-Marwiyya fi al-At'ima al-Sariyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26426
      editor: أبو عمار محمد ياسر الشعيري
      publisher: أضواء السلف
  ids:
    openiti: 0578IbnBashkuwal.AtharMarwiyya
  review:
    status: model-labelled

- id: al-dhayl-ala-juz-baqi-ibn-makhlad
  name:
    ar: الذيل على جزء بقي بن مخلد من أحاديث الحوض
    en: al-Dhayl ala Juz Baqi ibn Makhlad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6753
  relations:
    continuation-of:
      - al-hawd-wa-al-kawthar
  review:
    status: model-labelled

- id: al-mustaghithin-bi-llah
  name:
    ar: المستغيثين بالله تعالى عند المهمات والحاجات
    en: al-Mustaghithin bi-Llah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12845
      editor: مانويلا مارين
  ids:
    openiti: 0578IbnBashkuwal.Mustaghithin
  review:
    status: model-labelled

- id: ghawamid-al-asma-al-mubhama
  name:
    ar: غوامض الأسماء المبهمة
    en: Ghawamid al-Asma al-Mubhama
  genres:
    - hadith-sciences
    - biography
  prominence: 2
  aliases:
    full-title:
      - غوامض الأسماء المبهمة الواقعة في متون الأحاديث المسندة
  editions:
    - shamela: 5803
      publisher: عالم الكتب
  ids:
    openiti: 0578IbnBashkuwal.GhawamidAsma
  review:
    status: model-labelled
