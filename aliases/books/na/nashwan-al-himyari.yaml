- id: shams-al-ulum
  name:
    ar: شمس العلوم ودواء كلام العرب من الكلوم
    en: Shams al-Ulum
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - شمس العلوم
  editions:
    - shamela: 23358
      editor: حسين بن عبد الله العمري ومطهر بن علي الإرياني ويوسف محمد عبد الله
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0573NashwanHimyari.ShamsCulum
  sources:
    - work: kashf
      at: 2/1061
      for:
        - author
    - work: kahhala
      at: 13/86
      for:
        - author
    - work: fihrist
      at: work_847
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hur-al-in-nashwan-al-himyari
  name:
    ar: الحور العين
    en: al-Hur al-In
  genres:
    - literature
    - sects
  prominence: 2
  editions:
    - shamela: 22885
      editor: كمال مصطفى
      publisher: مكتبة الخانجي
      place: القاهرة
  ids:
    openiti: 0573NashwanHimyari.HurCin
  sources:
    - work: kahhala
      at: 13/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muluk-himyar-wa-aqyal-al-yaman
  name:
    ar: ملوك حمير وأقيال اليمن
    en: Muluk Himyar wa-Aqyal al-Yaman
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - خلاصة السيرة الجامعة لعجائب أخبار الملوك التبابعة
      - القصيدة الحميرية
  editions:
    - shamela: 763
      editor: علي بن إسماعيل المؤيد وإسماعيل بن أحمد الجرافي
      publisher: دار العودة
      place: بيروت
      year: 1978 CE
  sources:
    - work: hadiyya
      at: 2/489
      for:
        - author
    - work: kahhala
      at: 13/86
      for:
        - author
  review:
    status: model-labelled
