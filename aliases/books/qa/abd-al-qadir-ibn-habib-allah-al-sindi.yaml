- id: ithaf-al-ahbab
  name:
    ar: إتحاف الأحباب بما ثبت في مسألة الحجاب
    en: Ithaf al-Ahbab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 4349
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1396/1976
  review:
    status: model-labelled

- id: izalat-al-shubha-an-hadith-al-turba
  name:
    ar: إزالة الشبهة عن حديث التربة
    en: Izalat al-Shubha an Hadith al-Turba
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 22821
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: ilqa-al-daw-al-qurani
  name:
    ar: إلقاء الضوء القرآني على كتابة الدكتور علوي حول النبهاني
    en: Ilqa al-Daw al-Qur'ani
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8856
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
  review:
    status: model-labelled

- id: al-dhahab-al-masbuk-fi-tahqiq-riwayat-ghazwat-tabuk
  name:
    ar: الذهب المسبوك في تحقيق روايات غزوة تبوك
    en: al-Dhahab al-Masbuk fi Tahqiq Riwayat Ghazwat Tabuk
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 16991
      publisher: مطابع الرشيد
      place: المدينة المنورة
  review:
    status: model-labelled

- id: hujjiyyat-al-sunna-al-nabawiyya
  name:
    ar: حجية السنة النبوية ومكانتها في التشريع الإسلامي
    en: Hujjiyyat al-Sunna al-Nabawiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 10132
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
  review:
    status: model-labelled

- id: mulahazat-hawla-kitab-aqidat-al-salaf-wa-al-khalaf
  name:
    ar: ملاحظات حول كتاب عقيدة السلف والخلف
    en: Mulahazat hawla Kitab Aqidat al-Salaf wa-l-Khalaf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 3785
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1981
  review:
    status: model-labelled
