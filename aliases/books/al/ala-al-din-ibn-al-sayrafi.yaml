- id: nataij-al-fikr-fi-tartib-masail-al-minhaj-ala-al-mukhtasar
  name:
    ar: نتائج الفكر في ترتيب مسائل المنهاج على المختصر
    en: Nata'ij al-Fikr fi Tartib Masa'il al-Minhaj ala al-Mukhtasar
    translit: Natāʼij al-fikr fī tartīb masāʼil al-Minhāj ʻalá al-Mukhtaṣar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/732
      for:
        - name
        - author
    - work: idah
      at: 2/621
      for:
        - name
        - author
    - work: kahhala
      at: 7/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-dhihn-al-faqih-al-sari
  name:
    ar: تهذيب ذهن الفقيه الساري لما وافق مسائل المنهاج من تبويب البخاري
    en: Tahdhib Dhihn al-Faqih al-Sari li-ma Wafaqa Masa'il al-Minhaj min Tabwib al-Bukhari
    translit: Tahdhīb dhihn al-faqīh al-sārī li-mā wāfaqa masāʼil al-Minhāj min tabwīb al-Bukhārī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/732
      for:
        - author
    - work: kahhala
      at: 7/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-sairin-wa-nuzhat-al-nazirin
  name:
    ar: زاد السائرين ونزهة الناظرين في فقه الصالحين
    en: Zad al-Sa'irin wa-Nuzhat al-Nazirin fi Fiqh al-Salihin
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/147
      for:
        - name
        - author
    - work: hadiyya
      at: 1/732
      for:
        - name
        - author
  review:
    status: model-labelled
