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
      publisher: دار الفكر المعاصر
  ids:
    openiti: 0573NashwanHimyari.ShamsCulum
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
  ids:
    openiti: 0573NashwanHimyari.HurCin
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
      publisher: دار العودة
  review:
    status: model-labelled
