- id: al-wasit-fi-tarajim-udaba-shinqit
  name:
    ar: الوسيط في تراجم أدباء شنقيط
    en: al-Wasit fi Tarajim Udaba Shinqit
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 95696
      publisher: الشركة الدولية للطباعة
      year: 1422/2002
  ids:
    openiti: 1331IbnAminShinqiti.WasitFiTarajim
  sources:
    - work: kahhala
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-lawami-ala-ham-al-hawami
  name:
    ar: الدرر اللوامع على همع الهوامع
    en: al-Durar al-Lawami ala Ham al-Hawami
    translit: al-Durar al-lawāmiʻ ʻalá Hamʻ al-hawāmiʻ
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kahhala
      at: 1/171
      for:
        - name
        - author
    - work: tdv
      at: sinkiti-ahmed-b-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muallaqat-al-ashr-wa-akhbar-qailiha
  name:
    ar: المعلقات العشر وأخبار قائليها
    en: al-Mu'allaqat al-Ashr wa-Akhbar Qa'iliha
    translit: al-Muʻallaqāt al-ʻashr wa-akhbār qāʼilīhā
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1331IbnAminShinqiti.MucallaqatCashar
  sources:
    - work: kahhala
      at: 1/171
      for:
        - name
        - author
    - work: openiti
      at: 1331IbnAminShinqiti.MucallaqatCashar
      for:
        - name
        - author
  review:
    status: model-labelled
