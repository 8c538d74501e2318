- id: hilyat-al-ulama
  name:
    ar: حلية العلماء في معرفة مذاهب الفقهاء
    en: Hilyat al-Ulama
  genres:
    - shafii-fiqh
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - حلية العلماء
  editions:
    - shamela: 146126
      editor: ياسين أحمد إبراهيم درادكه
      publisher: مكتبة الرسالة الحديثة
      place: عمّان
      year: 1988 CE
      volumes: 8
      canonical: true
      reason: The fuller text; the other row holds only some parts.
    - shamela: 6131
      editor: ياسين أحمد إبراهيم درادكة
      publisher: مؤسسة الرسالة
      year: 1980 CE
      volumes: 3
  ids:
    openiti: 0507AbuBakrShashi.HilyatCulama
  sources:
    - work: kashf
      at: 1/690
      for:
        - author
    - work: kahhala
      at: 8/253
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-abi-bakr-al-shashi
  name:
    ar: فوائد أبي بكر الشاشي
    en: Fawa'id Abi Bakr al-Shashi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5695
      editor: أبو الحسن سمير بن حسين ولد سعدي القرشي الهاشمي الحسني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0507AbuBakrShashi.Fawaid
  sources:
    - work: shamela
      at: "5695"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umda-fi-furu-al-shafiiyya
  name:
    ar: العمدة في فروع الشافعية
    en: al-Umda fi Furu al-Shafi'iyya
    translit: al-ʻUmdah fī furūʻ al-Shāfiʻīyah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1169
      for:
        - name
        - author
    - work: kahhala
      at: 8/253
      for:
        - author
    - work: tdv
      at: sasi-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
