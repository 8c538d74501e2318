- id: al-jawab-al-muharrar
  name:
    ar: الجواب المحرر لأحكام المنشط والمخدر
    en: al-Jawab al-Muharrar li-Ahkam al-Munashshit wa-l-Mukhaddir
    translit: al-Jawāb al-muḥarrar li-aḥkām al-munashshiṭ wa-al-mukhaddir
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/608
      for:
        - name
        - author
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/372
      for:
        - name
        - author
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-sunnat-raf-al-yadayn-inda-al-ihram-wa
  name:
    ar: إثبات سنة رفع اليدين عند الإحرام والركوع والاعتدال والقيام من الركعتين
    en: Ithbat Sunnat Raf al-Yadayn inda al-Ihram wa-l-Ruku wa-l-I'tidal wa-l-Qiyam min al-Rak'atayn
    translit: Ithbāt sunnat rafʻ al-yadayn ʻinda al-iḥrām wa-al-rukūʻ wa-al-iʻtidāl wa-al-qiyām min al-rakʻatayn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: idah
      at: 1/23
      for:
        - author
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-mubin-fi-ahkam-tabarru-al-madin
  name:
    ar: الفتح المبين في أحكام تبرع المدين
    en: al-Fath al-Mubin fi Ahkam Tabarru al-Madin
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/546
      for:
        - author
    - work: idah
      at: 2/171
      for:
        - author
  review:
    status: model-labelled

- id: al-adilla-al-wadiha
  name:
    ar: الأدلة الواضحة في الجهر بالبسملة وأنها من الفاتحة
    en: al-Adilla al-Wadiha fi al-Jahr bi-l-Basmala wa-Annaha min al-Fatiha
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/545
      for:
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukhba-fi-al-ukhuwwa-wa-l-suhba
  name:
    ar: النخبة في الأخوة والصحبة
    en: al-Nukhba fi al-Ukhuwwa wa-l-Suhba
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 2/632
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuqul-al-adhba-al-maina-al-mustafad-minha-hukm-bay-al-ina
  name:
    ar: النقول العذبة المعينة المستفاد منها حكم بيع العينة
    en: al-Nuqul al-Adhba al-Ma'ina al-Mustafad minha Hukm Bay al-Ina
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - author
      says:
        name: النقول العذبة المعينة المستفاد منها صحة بيع العينة
    - work: kashf
      at: 2/1976
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqamat-al-burhan
  name:
    ar: إقامة البرهان على كمية التراويح في رمضان
    en: Iqamat al-Burhan ala Kammiyyat al-Tarawih fi Ramadan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: idah
      at: 1/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-dalala
  name:
    ar: إيضاح الدلالة في أن العداوة المانعة من قبول الشهادة تجامع العدالة
    en: Idah al-Dalala fi anna al-Adawa al-Mani'a min Qabul al-Shahada Tujami'u al-Adala
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mushtaq-ila-tahrir-al-madrak-fi-tasdiq-muddai-al-infaq
  name:
    ar: بغية المشتاق إلى تحرير المدرك في تصديق مدعي الإنفاق
    en: Bughyat al-Mushtaq ila Tahrir al-Madrak fi Tasdiq Mudda'i al-Infaq
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-maqal-fi-hukm-man-akhbara-bi-ruyat-hilal-shawwal
  name:
    ar: تحرير المقال في حكم من أخبر برؤية هلال شوال
    en: Tahrir al-Maqal fi Hukm Man Akhbara bi-Ru'yat Hilal Shawwal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-maqud-fi-ahkam-al-mafqud
  name:
    ar: حل المعقود في أحكام المفقود
    en: Hall al-Ma'qud fi Ahkam al-Mafqud
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-muharrara
  name:
    ar: الأجوبة المحررة عن المسائل الواردة من بلاد المهرة
    en: al-Ajwiba al-Muharrara an al-Masa'il al-Warida min Bilad al-Mahra
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: idah
      at: 1/28
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhir-aimmat-al-islam
  name:
    ar: تحذير أئمة الإسلام عن تغيير بناء البيت الحرام
    en: Tahdhir A'immat al-Islam an Taghyir Bina al-Bayt al-Haram
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawab-al-matin
  name:
    ar: الجواب المتين عن السؤال الوارد من البلد الأمين
    en: al-Jawab al-Matin an al-Su'al al-Warid min al-Balad al-Amin
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/372
      for:
        - name
        - author
  review:
    status: model-labelled
