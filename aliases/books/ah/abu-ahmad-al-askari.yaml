- id: akhbar-al-musahhifin
  name:
    ar: أخبار المصحفين
    en: Akhbar al-Musahhifin
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6722
      editor: صبحي البدري السامرائي
      publisher: عالم الكتب
      place: بيروت
      year: 1406
  ids:
    openiti: 0382IbnCabdAllahCaskari.AkhbarMusahhifin
  sources:
    - work: openiti
      at: 0382IbnCabdAllahCaskari.AkhbarMusahhifin
      for:
        - author
    - work: shamela
      at: "6722"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masun-fi-al-adab
  name:
    ar: المصون في الأدب
    en: al-Masun fi al-Adab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5502
      editor: عبد السلام محمد هارون
      publisher: مطبعة حكومة الكويت
      year: 1984 CE
  ids:
    openiti: 0382IbnCabdAllahCaskari.MasunFiAdab
  sources:
    - work: kahhala
      at: 3/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashifat-al-muhaddithin
  name:
    ar: تصحيفات المحدثين
    en: Tashifat al-Muhaddithin
  genres:
    - hadith-sciences
    - philology
  prominence: 2
  editions:
    - shamela: 2449
      editor: محمود أحمد ميرة
      publisher: المطبعة العربية الحديثة
      place: القاهرة
      year: 1402
      volumes: 2
  ids:
    openiti: 0382IbnCabdAllahCaskari.TashifatMuhaddithin
  sources:
    - work: openiti
      at: 0382IbnCabdAllahCaskari.TashifatMuhaddithin
      for:
        - author
    - work: shamela
      at: "2449"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikam-wa-al-amthal-li-abi-ahmad-al-askari
  name:
    ar: الحكم والأمثال لأبي أحمد العسكري
    en: al-Hikam wa-l-Amthal li-Abi Ahmad al-Askari
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/675
      for:
        - name
        - author
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
    - work: kahhala
      at: 3/239
      for:
        - name
        - author
    - work: tdv
      at: askeri-hasan-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashif-wa-al-tahrif-li-abi-ahmad-al-askari
  name:
    ar: التصحيف والتحريف لأبي أحمد العسكري
    en: al-Tashif wa-l-Tahrif li-Abi Ahmad al-Askari
  genres:
    - philology
  prominence: 2
  aliases:
    popular-name:
      - شرح ما يقع فيه التصحيف والتحريف
  sources:
    - work: kashf
      at: 2/1404
      for:
        - name
        - author
    - work: hadiyya
      at: 1/272
      for:
        - author
    - work: kahhala
      at: 3/239
      for:
        - author
      says:
        name: التصحيف
    - work: tdv
      at: askeri-hasan-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-al-arwah-abu-ahmad-al-askari
  name:
    ar: راحة الأرواح لأبي أحمد العسكري
    en: Rahat al-Arwah li-Abi Ahmad al-Askari
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/272
      for:
        - name
        - author
    - work: kashf
      at: 1/829
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtalif-wa-l-mutalif-abu-ahmad-al-askari
  name:
    ar: المختلف والمؤتلف لأبي أحمد العسكري
    en: al-Mukhtalif wa-l-Mu'talif li-Abi Ahmad al-Askari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/239
      for:
        - name
        - author
    - work: hadiyya
      at: 1/273
      for:
        - name
        - author
  review:
    status: model-labelled
