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
      publisher: المكتبة العصرية
  relations:
    commentary-on:
      - nur-al-idah
  ids:
    openiti: 1069IbnCammarShurunbulali.MaraqiFalahSharhNurIdah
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
  review:
    status: model-labelled
