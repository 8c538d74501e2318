- id: kanz-al-ummal
  name:
    ar: كنز العمال في سنن الأقوال والأفعال
    en: Kanz al-Ummal
    translit: Kanz al-ʻummāl fī sunan al-aqwāl wa-al-afʻāl
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - كنز العمال
    english-gloss:
      - Treasure of the Doers of Good Deeds
      - The Treasure of the Workers
  editions:
    - shamela: 2677
      editor: بكري حياني
      publisher: مؤسسة الرسالة
      year: 1405/1985
      volumes: 18
  ids:
    openiti: 0975MuttaqiHindi.KanzCummal
  sources:
    - work: kahhala
      at: 7/59
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-aliyya-fi-al-jam-bayna
  name:
    ar: المواهب العلية في الجمع بين الحكم القرآنية والحديثية
    en: al-Mawahib al-Aliyya fi al-Jam bayna al-Hikam al-Qur'aniyya wa-l-Hadithiyya
    translit: al-Mawāhib al-ʻalīyah fī al-jamʻ bayna al-ḥikam al-Qurʼānīyah wa-al-ḥadīthīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/747
      for:
        - name
        - author
    - work: kahhala
      at: 7/59
      for:
        - name
        - author
    - work: fihrist
      at: work_3102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabyin-al-turuq
  name:
    ar: تبيين الطرق
    en: Tabyin al-Turuq
    translit: Tabyīn al-ṭuruq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/746
      for:
        - author
    - work: idah
      at: 1/224
      for:
        - author
    - work: tdv
      at: muttaki-el-hindi
      for:
        - name
        - author
    - work: fihrist
      at: work_5925
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-rabbi-inda-faqd-al-murabbi
  name:
    ar: هداية ربي عند فقد المربي
    en: Hidayat Rabbi inda Faqd al-Murabbi
    translit: Hidāyat Rabbī ʻinda faqd al-murabbī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/2030
      for:
        - name
        - author
    - work: hadiyya
      at: 1/747
      for:
        - name
        - author
    - work: fihrist
      at: work_5923
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-kalim
  name:
    ar: جوامع الكلم في المواعظ والحكم
    en: Jawami al-Kalim fi al-Mawa'iz wa-l-Hikam
    translit: Jawāmiʻ al-kalim fī al-mawāʻiẓ wa-al-ḥikam
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
    - work: idah
      at: 1/374
      for:
        - name
        - author
    - work: fihrist
      at: work_11071
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-unwan-fi-suluk-al-niswan
  name:
    ar: العنوان في سلوك النسوان
    en: al-Unwan fi Suluk al-Niswan
    translit: al-ʻUnwān fī sulūk al-niswān
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/747
      for:
        - name
        - author
    - work: idah
      at: 2/128
      for:
        - name
        - author
    - work: fihrist
      at: work_5929
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-alamat-mahdi-akhir-al-zaman
  name:
    ar: البرهان في علامات مهدي آخر الزمان
    en: al-Burhan fi Alamat Mahdi Akhir al-Zaman
    translit: al-Burhān fī ʻalāmāt Mahdī ākhir al-zamān
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: fihrist
      at: work_1252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-al-jali-fi-marifat-al-wali
  name:
    ar: البرهان الجلي في معرفة الولي
    en: al-Burhan al-Jali fi Ma'rifat al-Wali
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/59
      for:
        - name
        - author
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rutba-al-fakhira-fi-nasaih-al-muluk
  name:
    ar: الرتبة الفاخرة في نصائح الملوك
    en: al-Rutba al-Fakhira fi Nasa'ih al-Muluk
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
    - work: idah
      at: 1/548
      for:
        - name
        - author
  review:
    status: model-labelled
