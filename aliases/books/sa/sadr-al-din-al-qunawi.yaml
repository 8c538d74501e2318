- id: miftah-al-ghayb-al-qunawi
  name:
    ar: مفتاح الغيب
    en: Miftah al-Ghayb
  genres:
    - sufism
    - philosophy
  prominence: 2
  aliases:
    full-title:
      - مفتاح غيب الجمع والوجود
  sources:
    - work: kashf
      at: 2/1768
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_1349
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijaz-al-bayan-fi-tafsir-umm-al-quran
  name:
    ar: إعجاز البيان في تفسير أم القرآن
    en: I'jaz al-Bayan fi Tafsir Umm al-Qur'an
  genres:
    - tafsir
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/130
      for:
        - author
    - work: kahhala
      at: 9/43
      for:
        - author
  review:
    status: model-labelled

- id: al-fukuk-sadr-al-din-al-qunawi
  name:
    ar: الفكوك
    en: al-Fukuk
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: kashf
      at: 2/1288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nusus-fi-tahqiq-al-tawr-al-makhsus
  name:
    ar: النصوص في تحقيق الطور المخصوص
    en: al-Nusus fi Tahqiq al-Tawr al-Makhsus
    translit: al-Nuṣūṣ fī taḥqīq al-ṭawr al-makhṣūṣ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1956
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: kahhala
      at: 9/43
      for:
        - name
        - author
    - work: tdv
      at: sadreddin-konevi
      for:
        - name
        - author
    - work: fihrist
      at: work_8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabsirat-al-mubtadi-wa-tadhkirat-al-muntahi
  name:
    ar: تبصرة المبتدي وتذكرة المنتهي
    en: Tabsirat al-Mubtadi wa-Tadhkirat al-Muntahi
    translit: Tabṣirat al-mubtadī wa-tadhkirat al-muntahī
  attribution: disputed
  attribution_note: Modern scholars doubt that it is his.
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/337
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
        - language
    - work: tdv
      at: sadreddin-konevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-ilahiyya
  name:
    ar: النفحات الإلهية
    en: al-Nafahat al-Ilahiyya
    translit: al-Nafaḥāt al-ilāhīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1967
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_1580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-murshidiyya-li-sadr-al-din-al-qunawi
  name:
    ar: الرسالة المرشدية لصدر الدين القونوي
    en: al-Risala al-Murshidiyya li-Sadr al-Din al-Qunawi
    translit: al-Risālah al-murshidīyah li-Ṣadr al-Dīn al-Qūnawī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/889
      for:
        - name
        - author
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
    - work: fihrist
      at: work_2896
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-astar-jawahir-al-hikam-al-mustakhraja-al-mawrutha
  name:
    ar: كشف أستار جواهر الحكم المستخرجة الموروثة من جوامع الكلم
    en: Kashf Astar Jawahir al-Hikam al-Mustakhraja al-Mawrutha min Jawami al-Kalim
    translit: Kashf astār jawāhir al-ḥikam al-mustakhrajah al-mawrūthah min jawāmiʻ al-kalim
  genres:
    - hadith-commentary
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1485
      for:
        - name
        - author
    - work: hadiyya
      at: 2/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafthat-al-masdur-wa-tuhfat-al-mashkur
  name:
    ar: نفثة المصدور وتحفة المشكور
    en: Nafthat al-Masdur wa-Tuhfat al-Mashkur
    translit: Nafthat al-maṣdūr wa-tuḥfat al-mashkūr
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1967
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled
