- id: al-irshad-al-khalili
  name:
    ar: الإرشاد في معرفة علماء الحديث
    en: al-Irshad fi Ma'rifat Ulama al-Hadith
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الإرشاد
  editions:
    - shamela: 12993
      editor: محمد سعيد عمر إدريس
      publisher: مكتبة الرشد
      place: الرياض
      year: 1409
      volumes: 3
  ids:
    openiti: 0446AbuYaclaKhalili.IrshadFiMacrifaCulama
  sources:
    - work: kahhala
      at: 4/121
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-abi-yala-al-khalili
  name:
    ar: فوائد أبي يعلى الخليلي
    en: Fawa'id Abi Ya'la al-Khalili
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8240
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار ماجد عسيري
      place: جدة
      year: 1422/2001
  ids:
    openiti: 0446AbuYaclaKhalili.Fawaid
  sources:
    - work: shamela
      at: "8240"
      for:
        - name
        - author
  review:
    status: model-labelled
