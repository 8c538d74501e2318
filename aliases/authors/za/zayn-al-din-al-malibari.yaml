id: zayn-al-din-al-malibari
name:
  ar: زين الدين المليباري
  en: Zayn al-Din al-Malibari
  translit: Zayn al-Dīn al-Malībārī
died: about 987
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - south-asia
teachers:
  - ibn-hajar-al-haytami
aliases:
  known-as:
    - المليباري
    - زين الدين المعبري
    - زين الدين المخدوم الثاني
  full:
    - أحمد بن محمد الغزالي بن زين الدين
  laqab:
    - زين الدين
  nisba:
    - المليباري
    - المعبري
    - الفناني
    - الشافعي
  regional:
    - Zainuddin Makhdoom II
ids:
  shamela: 435
  openiti: 0987ZaynDinMalibari
  wikidata: Q125098384
  tdv: melibari
note: Many printings call him Zayn al-Din ibn Abd al-Aziz. His grandfather (died 928) was also Zayn al-Din al-Malibari.
sources:
  - work: kahhala
    at: 4/193
    for:
      - name
    says:
      school: hanafi
  - work: zirikli
    at: زين الدين المعبري
    for:
      - name
    says:
      died: 987
  - work: tdv
    at: melibari
    for:
      - name
review:
  status: model-labelled
