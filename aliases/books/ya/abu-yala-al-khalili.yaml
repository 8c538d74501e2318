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
  ids:
    openiti: 0446AbuYaclaKhalili.IrshadFiMacrifaCulama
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
  ids:
    openiti: 0446AbuYaclaKhalili.Fawaid
  review:
    status: model-labelled
