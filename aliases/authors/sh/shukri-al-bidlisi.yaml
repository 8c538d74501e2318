id: shukri-al-bidlisi
name:
  ar: شكري البدليسي
  en: Shukri al-Bidlisi
died: after 937
prominence: 1
fields:
  - poet
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Şükrî-i Bitlisî
ids:
  tdv: sukri-yi-bitlisi
sources:
  - work: tdv
    at: sukri-yi-bitlisi
    for:
      - name
review:
  status: model-labelled
