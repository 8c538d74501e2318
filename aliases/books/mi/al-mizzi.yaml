- id: tahdhib-al-kamal
  name:
    ar: تهذيب الكمال في أسماء الرجال
    en: Tahdhib al-Kamal
    translit: Tahdhīb al-Kamāl fī asmāʼ al-rijāl
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - تهذيب الكمال
    english-gloss:
      - The Refinement of Perfection in the Names of Men
  editions:
    - shamela: 3722
      editor: بشار عواد معروف
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1400-1413/1980-1992
      volumes: 35
  ids:
    openiti: 0742Mizzi.TahdhibKamal
  note: A much enlarged reworking of Abd al-Ghani al-Maqdisi's al-Kamal fi Asma al-Rijal.
  sources:
    - work: hadiyya
      at: 2/557
      for:
        - name
        - author
    - work: zirikli
      at: الحافظ المزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ashraf
  name:
    ar: تحفة الأشراف بمعرفة الأطراف
    en: Tuhfat al-Ashraf
    translit: Tuḥfat al-ashrāf bi-maʻrifat al-aṭrāf
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - تحفة الأشراف
  editions:
    - shamela: 11385
      editor: عبد الصمد شرف الدين
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1403/1983
      volumes: 14
  ids:
    openiti: 0742Mizzi.TuhfatAshraf
  sources:
    - work: kahhala
      at: 13/308
      for:
        - name
        - author
    - work: zirikli
      at: الحافظ المزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-min-al-fawaid-al-hisan
  name:
    ar: المنتقى من الفوائد الحسان في الحديث
    en: al-Muntaqa min al-Fawa'id al-Hisan
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12846
      editor: أبو المنذر سامي بن أنور خليل جاهين
      publisher: مكتبة الغرباء الأثرية
      year: 1418/1997
  ids:
    openiti: 0742Mizzi.MuntaqaMinFawaid
  sources:
    - work: openiti
      at: 0742Mizzi.MuntaqaMinFawaid
      for:
        - author
    - work: shamela
      at: "12846"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjamat-maslama-ibn-mukhallad
  name:
    ar: ترجمة مسلمة بن مخلد
    en: Tarjamat Maslama ibn Mukhallad
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26893
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      year: 1428/2007
  ids:
    openiti: 0742Mizzi.TarjamatMaslama
  sources:
    - work: openiti
      at: 0742Mizzi.TarjamatMaslama
      for:
        - author
    - work: shamela
      at: "26893"
      for:
        - name
        - author
  review:
    status: model-labelled
