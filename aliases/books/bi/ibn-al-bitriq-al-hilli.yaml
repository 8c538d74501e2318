- id: ittifaq-sihah-al-athar
  name:
    ar: اتفاق صحاح الأثر في إمامة الأئمة الاثني عشر
    en: Ittifaq Sihah al-Athar fi Imamat al-A'imma al-Ithnay Ashar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
    - work: hadiyya
      at: 2/522
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasaffuh-al-sahihayn-fi-tahlil-al-muta
  name:
    ar: تصفح الصحيحين في تحليل المتعة
    en: Tasaffuh al-Sahihayn fi Tahlil al-Mut'a
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
    - work: hadiyya
      at: 2/522
      for:
        - author
    - work: idah
      at: 1/293
      for:
        - author
  review:
    status: model-labelled

- id: nahj-al-ulum-ila-nafy-al-madum
  name:
    ar: نهج العلوم إلى نفي المعدوم
    en: Nahj al-Ulum ila Nafy al-Ma'dum
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
    - work: hadiyya
      at: 2/522
      for:
        - name
        - author
    - work: idah
      at: 2/694
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ahl-al-nazar-fi-tasaffuh-adillat-al-qada-wa-l-qadar
  name:
    ar: الرد على أهل النظر في تصفح أدلة القضاء والقدر
    en: al-Radd ala Ahl al-Nazar fi Tasaffuh Adillat al-Qada wa-l-Qadar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
    - work: hadiyya
      at: 2/522
      for:
        - name
        - author
    - work: idah
      at: 1/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khasais-al-wahy-al-mubin
  name:
    ar: خصائص الوحي المبين في مناقب أمير المؤمنين
    en: Khasa'is al-Wahy al-Mubin fi Manaqib Amir al-Mu'minin
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - خصائص الوحي المبين
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
    - work: hadiyya
      at: 2/522
      for:
        - name
        - author
    - work: idah
      at: 1/430
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-uyun-sihah-al-akhbar
  name:
    ar: عمدة عيون صحاح الأخبار في مناقب إمام الأبرار
    en: Umdat Uyun Sihah al-Akhbar fi Manaqib Imam al-Abrar
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/522
      for:
        - name
        - author
    - work: idah
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled
