- id: man-la-yahduruhu-al-faqih
  name:
    ar: من لا يحضره الفقيه
    en: Man La Yahduruhu al-Faqih
    translit: Man lā yaḥḍuruhu al-faqīh
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  primary_hadith: true
  aliases:
    english-gloss:
      - For Him Who Is Not in the Presence of a Jurisprudent
      - Every Man His Own Lawyer
      - He Who Has No Jurist Present
  editions:
    - editor: علي أكبر الغفاري
      publisher: مؤسسة النشر الإسلامي
      place: قم
      volumes: 4
  ids:
    openiti: 0381IbnBabawayhSaduq.ManLaYahduruhuFaqih
  sources:
    - work: idah
      at: 2/584
      for:
        - name
        - author
    - work: fihrist
      at: work_1112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-akhbar-al-rida
  name:
    ar: عيون أخبار الرضا
    en: Uyun Akhbar al-Rida
    translit: ʻUyūn akhbār al-Riḍā
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  ids:
    openiti: 0381IbnBabawayhSaduq.CuyunAkhbarRida
  sources:
    - work: kashf
      at: 2/1174
      for:
        - author
    - work: idah
      at: 2/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itiqadat-al-saduq
  name:
    ar: الاعتقادات في دين الإمامية
    en: al-I'tiqadat fi Din al-Imamiyya
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الاعتقادات
    english-title:
      - A Shi'ite Creed
  sources:
    - work: idah
      at: 2/269
      for:
        - author
  review:
    status: model-labelled

- id: al-tawhid-al-saduq
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kamal-al-din-al-saduq
  name:
    ar: كمال الدين وتمام النعمة
    en: Kamal al-Din wa-Tamam al-Ni'ma
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - إكمال الدين وإتمام النعمة
  sources:
    - work: idah
      at: 2/381
      for:
        - name
        - author
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
    - work: fihrist
      at: work_2992
      for:
        - author
  review:
    status: model-labelled

- id: ilal-al-sharai
  name:
    ar: علل الشرائع
    en: Ilal al-Shara'i
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: idah
      at: 2/315
      for:
        - name
        - author
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khisal-al-saduq
  name:
    ar: الخصال
    en: al-Khisal
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-ashhur-al-thalatha
  name:
    ar: فضائل الأشهر الثلاثة
    en: Fada'il al-Ashhur al-Thalatha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  review:
    status: model-labelled

- id: al-muqni-li-al-saduq
  name:
    ar: المقنع
    en: al-Muqni
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المقنع للصدوق
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-li-al-saduq
  name:
    ar: الهداية
    en: al-Hidaya
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الهداية للصدوق
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "246"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amali-al-saduq
  name:
    ar: أمالي الصدوق
    en: Amali al-Saduq
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - الأمالي
  review:
    status: model-labelled

- id: maani-al-akhbar
  name:
    ar: معاني الأخبار
    en: Ma'ani al-Akhbar
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thawab-al-amal-wa-iqab-al-amal
  name:
    ar: ثواب الأعمال وعقاب الأعمال
    en: Thawab al-A'mal wa-Iqab al-A'mal
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - author
  review:
    status: model-labelled

- id: musadaqat-al-ikhwan
  name:
    ar: مصادقة الإخوان
    en: Musadaqat al-Ikhwan
    translit: Muṣādaqat al-ikhwān
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/53
      for:
        - name
        - author
    - work: idah
      at: 2/491
      for:
        - name
        - author
    - work: tdv
      at: ibn-babeveyh-seyh-saduk
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-shia
  name:
    ar: فضائل الشيعة
    en: Fada'il al-Shi'a
    translit: Faḍāʼil al-Shīʻah
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0381IbnBabawayhSaduq.FadailShica
  sources:
    - work: openiti
      at: 0381IbnBabawayhSaduq.FadailShica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-shia
  name:
    ar: صفات الشيعة
    en: Sifat al-Shi'a
    translit: Ṣifāt al-Shīʻah
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0381IbnBabawayhSaduq.SifatShica
  sources:
    - work: openiti
      at: 0381IbnBabawayhSaduq.SifatShica
      for:
        - name
        - author
  review:
    status: model-labelled
