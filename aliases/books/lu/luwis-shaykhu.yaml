- id: shuara-al-nasraniyya
  name:
    ar: شعراء النصرانية
    en: Shu'ara al-Nasraniyya
  genres:
    - poetry
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: majani-al-adab
  name:
    ar: مجاني الأدب في حدائق العرب
    en: Majani al-Adab
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 8/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasraniyya-wa-adabuha-bayna-arab-al-jahiliyya
  name:
    ar: النصرانية وآدابها بين عرب الجاهلية
    en: al-Nasraniyya wa-Adabuha bayna Arab al-Jahiliyya
    translit: al-Naṣrānīyah wa-ādābuhā bayna ʻArab al-Jāhilīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1346LuisShikhuYasuci.Nasraniyya
  sources:
    - work: openiti
      at: 1346LuisShikhuYasuci.Nasraniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-adab-al-arabiyya-li-luwis-shaykhu
  name:
    ar: تاريخ الآداب العربية للويس شيخو
    en: Tarikh al-Adab al-Arabiyya li-Luwis Shaykhu
    translit: Tārīkh al-ādāb al-ʻArabīyah li-Luwīs Shaykhū
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1346LuisShikhuYasuci.TarikhAdabCarabiyya
  sources:
    - work: openiti
      at: 1346LuisShikhuYasuci.TarikhAdabCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-makhtutat-al-arabiyya-li-katabat-al-nasraniyya
  name:
    ar: المخطوطات العربية لكتبة النصرانية
    en: al-Makhtutat al-Arabiyya li-Katabat al-Nasraniyya
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayrut-tarikhuha-wa-atharuha
  name:
    ar: بيروت تاريخها وآثارها
    en: Bayrut Tarikhuha wa-Atharuha
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/161
      for:
        - name
        - author
  review:
    status: model-labelled
