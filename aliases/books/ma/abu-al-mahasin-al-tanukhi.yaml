- id: tarikh-al-ulama-al-nahwiyyin
  name:
    ar: تاريخ العلماء النحويين
    en: Tarikh al-Ulama al-Nahwiyyin
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تاريخ العلماء النحويين من البصريين والكوفيين وغيرهم
  editions:
    - shamela: 1386
      editor: عبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1412/1992
  ids:
    openiti: 0442Tanukhi.TarikhCulamaNahwiyyin
  sources:
    - work: openiti
      at: 0442Tanukhi.TarikhCulamaNahwiyyin
      for:
        - author
    - work: shamela
      at: "1386"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-fi-al-radd
  name:
    ar: التنبيه في الرد على الشافعي فيما خالف النصوص
    en: al-Tanbih fi al-Radd ala al-Shafi'i fima Khalafa al-Nusus
    translit: al-Tanbīh fī al-radd ʻalá al-Shāfiʻī fīmā khālafa al-nuṣūṣ
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/493
      for:
        - author
      says:
        name: التنبيه في رد الشافعي فيما خالف النصوص
    - work: hadiyya
      at: 2/468
      for:
        - author
      says:
        name: التنبيه في رد الشافعي فيما خالف النصوص
    - work: kahhala
      at: 12/315
      for:
        - name
        - author
  review:
    status: model-labelled
