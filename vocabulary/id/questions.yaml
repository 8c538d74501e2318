frame:
  - menurut
  - berdasarkan
  - dalam pandangan
  - perspektif
  - versi
  - merujuk
as:
  - sebagaimana
  - seperti yang
view:
  - pendapat
  - pandangan
  - fatwa
  - penjelasan
  - penafsiran
  - definisi
  - dalil
  - alasan
  - sikap
  - komentar
  - nasihat
  - dijelaskan oleh
  - disebutkan oleh
  - di kalangan
view-after:
  - dalam kitabnya
  - dalam bukunya
  - dalam tafsirnya
words:
  - kata
  - perkataan
  - ucapan
  - dikatakan
  - dikatakan oleh
said:
  - berkata
  - mengatakan
  - menyebutkan
  - menyebut
  - menyatakan
  - menulis tentang
  - membahas
  - katakan
  - bilang
holds:
  - berpendapat
  - menjelaskan
  - menafsirkan
  - mendefinisikan
  - memandang
  - menilai
  - memahami
  - membagi
  - membolehkan
  - mengharamkan
  - melarang
  - mewajibkan
  - menganjurkan
  - menghukumi
  - mengartikan
  - menerangkan
on:
  - tentang
  - mengenai
passage:
  - surat
  - surah
  - ayat
in:
  - dalam
  - di
  - dari
  - pada
compare:
  - bandingkan
  - perbandingan
and:
  - dan
  - atau
  - serta
  - dengan
by:
  - karya
  - karangan
  - oleh
except:
  - selain
  - kecuali
elsewhere:
  - kitab lainnya
  - karya lainnya
filler:
  - imam
  - syekh
  - syaikh
  - syeikh
  - para
  - kitab
  - buku
  - kitabnya
  - rahimahullah
  - kaum
asks:
  - apa
  - bagaimana
  - mengapa
  - kenapa
  - kapan
  - siapa
  - berapa
  - di mana
  - dimana
  - jelaskan
  - sebutkan
  - carikan
  - tolong
  - mohon
whether:
  - apakah
  - bolehkah
  - benarkah
  - adakah
doubts:
  - benarkah
  - hukumnya
  - saya dengar
  - saya membaca
  - saya baca
weighs:
  - maksud
  - makna
  - derajat
  - jelaskan
facts:
  - siapa
  - siapakah
  - kapan
  - kapankah
  - berapa jumlah
  - pendiri
  - didirikan
  - lahir
  - wafat
  - sejarah
  - terkenal
  - apa saja karya
  - apa karya
  - berkembang
defines:
  - apa itu
  - apakah itu
  - tentang
  - yang dimaksud
  - yang dimaksud dengan
follows:
  - saya
  - kami
  - mengikuti
  - bermazhab
  - bermadzhab
commentary-on:
  - syarah
people:
  - ulama
  - ulama-ulama
works:
  - kitab-kitab
  - buku-buku
  - karya-karya
school:
  - mazhab
  - madzhab
  - madzab
  - madhab
  - akidah
  - aqidah
law:
  - fikih
  - fiqih
link:
  - dari
  - yang
everyone:
  - jumhur
  - ulama lain
  - ulama lainnya
  - mazhab lain
  - ahlussunnah
  - sahabat
second-opinion:
  - pendapat ustadz
  - pendapat anda
between:
  - antara
narrated:
  - riwayat
  - diriwayatkan
  - meriwayatkan
ending:
  - kah
  - nya
