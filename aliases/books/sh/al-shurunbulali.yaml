- id: nur-al-idah
  name:
    ar: نور الإيضاح ونجاة الأرواح
    en: Nur al-Idah
    translit: Nūr al-īḍāḥ wa-najāt al-arwāḥ
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - نور الإيضاح
    english-title:
      - The Light of Clarification
  editions:
    - shamela: 12117
      editor: محمد أنيس مهرات
      publisher: المكتبة العصرية
  ids:
    openiti: 1069IbnCammarShurunbulali.NurIdah
  sources:
    - work: kashf
      at: 2/1982
      for:
        - author
    - work: hadiyya
      at: 1/294
      for:
        - name
        - author
    - work: kahhala
      at: 3/265
      for:
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - author
  review:
    status: model-labelled

- id: maraqi-al-falah
  name:
    ar: مراقي الفلاح شرح نور الإيضاح
    en: Maraqi al-Falah
    translit: Marāqī al-falāḥ sharḥ Nūr al-īḍāḥ
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - مراقي الفلاح
  editions:
    - shamela: 412
      editor: نعيم زرزور
      publisher: المكتبة العصرية
      year: 1425/2005
  relations:
    commentary-on:
      - nur-al-idah
  ids:
    openiti: 1069IbnCammarShurunbulali.MaraqiFalahSharhNurIdah
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - author
    - work: zirikli
      at: الشرنبلالي
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-dhawi-al-itqan
  name:
    ar: إتحاف ذوي الإتقان بحكم الرهان
    en: Ithaf Dhawi al-Itqan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96849
      editor: أبو المنذر المنياوي
  ids:
    openiti: 1069IbnCammarShurunbulali.IthafDhawiItqan
  sources:
    - work: hadiyya
      at: 1/292
      for:
        - author
    - work: kahhala
      at: 3/265
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajaddud-al-masarrat
  name:
    ar: تجدد المسرات بالقسم بين الزوجات
    en: Tajaddud al-Masarrat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96852
      editor: أبو المنذر المنياوي
  ids:
    openiti: 1069IbnCammarShurunbulali.TajaddudMasarrat
  sources:
    - work: idah
      at: 1/227
      for:
        - author
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saadat-al-majid-bi-imarat-al-masajid
  name:
    ar: سعادة الماجد بعمارة المساجد
    en: Sa'adat al-Majid bi-Imarat al-Masajid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96854
      editor: أبو المنذر المنياوي
  ids:
    openiti: 1069IbnCammarShurunbulali.SacadatMajid
  sources:
    - work: idah
      at: 2/15
      for:
        - name
        - author
    - work: hadiyya
      at: 1/293
      for:
        - name
        - author
  review:
    status: model-labelled
